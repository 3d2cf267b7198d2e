"""What a feature needs to add pages to the console: the Page value, forms, the layout and its stylesheet."""
