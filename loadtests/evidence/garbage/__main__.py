from loadtests.evidence import command
from loadtests.evidence.garbage.trial import options, run

command.conclude(run(options()))
