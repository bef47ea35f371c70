"""The pictures of a chase that several pages share. Each is drawn from a snapshot."""
