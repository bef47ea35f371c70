"""The data of a chase: its state, and the records that the state is made of."""
