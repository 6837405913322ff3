"""Class against class: heats on the same items, a final, and a screen for the hall."""
