"""Who is in the chase: adding and editing runners, their sides, riding and splitting up."""
