from game.basics.worker import Job


class SlowWorker:
    """It does nothing until it is told to."""

    def __init__(self):
        self.jobs = []

    def submit(self, work):
        self.jobs.append(Job(work))
        return self.jobs[-1]

    def catch_up(self):
        for job in self.jobs:
            if not job.done:
                job.run()
