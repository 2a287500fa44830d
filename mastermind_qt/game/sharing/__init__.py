"""What players send each other: game numbers, daily codes and a friend's code."""
