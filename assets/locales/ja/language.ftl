language-name = 日本語
language-tags = ja
