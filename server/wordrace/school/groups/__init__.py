"""Friends who meet again and again by one link."""
