"""Why a wrong answer is wrong, foreseen or not: a reason and its rule, with the rest of the answer kept back."""
