"""The address of the players' page, with a QR code for each network that it is on."""
