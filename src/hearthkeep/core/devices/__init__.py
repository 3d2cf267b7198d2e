"""Who carries a request out: Home Assistant, the household's webhook, or the demo's simulated devices."""
