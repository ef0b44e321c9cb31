"""The Connect6 desktop app. Importing this package loads no Qt; `app.main` does."""
