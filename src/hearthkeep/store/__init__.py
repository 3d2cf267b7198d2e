"""Storage that knows nothing of what it stores: transactions, migrations, jobs and the change log."""
