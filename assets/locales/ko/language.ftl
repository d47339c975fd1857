language-name = 한국어
language-tags = ko
