"""Games over SSH and in browsers: one process, one event loop, and an app for each visitor."""
