"""Starting uvicorn, the live stream, and finding the laptop's address."""
