"""Games over SSH: one process, one event loop, and one app or plain console for each visitor."""
