"""The interface kit: window, pictures, motion, widgets and sound. It knows no rules."""
