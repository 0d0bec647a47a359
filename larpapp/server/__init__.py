"""Starting uvicorn, the live stream, and what a server does in the background."""
