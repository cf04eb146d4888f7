"""Numbers as they are printed."""


def numeral(number: int) -> str:
    """With a true minus sign, which a hyphen is not."""
    return str(number).replace("-", "\N{MINUS SIGN}")
