"""The ways in for assistants: MCP over HTTP and over stdio."""
