"""What happens again and again in a home: its sensors' events, and its purchases."""
