"""How {{name}} talks to the sync service."""

BATCH_SIZE = 500
TIMEOUT_SECONDS = 30
{{setting}} = "{{value}}"
