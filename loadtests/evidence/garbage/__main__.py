from loadtests.evidence import command
from loadtests.evidence.garbage.runner import options, run

command.conclude(run(options()))
