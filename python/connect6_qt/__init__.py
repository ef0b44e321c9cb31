"""The Connect6 desktop app. Importing this package loads no Qt; `launch.main` does."""
