"""What `doctor` looks at for whoever runs a server. Each check yields findings, and changes nothing."""
