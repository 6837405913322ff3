"""Text as a textbook prints it: headings, word pairs, sentences, paragraphs and dialogues."""
