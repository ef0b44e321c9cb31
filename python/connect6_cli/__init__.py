"""The `connect6` command."""
