from hearthkeep.cli import main

main()
