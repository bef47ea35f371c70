"""Words: cleaning, checking, looking up, phrasing and measuring them."""
