from larpapp.cli import main

main()
