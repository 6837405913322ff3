"""The files of Tatoeba and ManyThings."""
