"""What outlives a room: classes, reports, leagues and their spreadsheets."""
