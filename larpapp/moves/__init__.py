"""What people do. These are the only writers, and transaction.py is their one gate."""
