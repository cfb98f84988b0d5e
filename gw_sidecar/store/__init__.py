"""Bytes on disk: the lock, atomic commits, backups and archives. Nothing here knows what they mean."""
