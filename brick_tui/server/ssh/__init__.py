"""The transport: who may connect, and a session as bounded streams of bytes."""
