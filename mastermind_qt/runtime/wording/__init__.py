"""What both front ends must say, worded once. All of it is plain text, never markup."""
