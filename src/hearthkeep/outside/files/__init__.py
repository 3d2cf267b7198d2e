"""The one reader for the files that people bring, as people really save them."""
