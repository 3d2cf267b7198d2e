"""A cared-for person's days: check-ins, doses, calls for help, and the alerts that come of them.

`windows`, `escalation` and `doses` decide, as pure functions of what is stored. One job for each person, in `watch`,
applies them and sleeps until the next thing is due, so running it twice, late or after a restart does no harm.

              decides      keeps                    says
  check-ins   windows      check_ins, sensors       wording
  doses       doses        dose_log, medicines      dose_words
  alerts      escalation   alerts, calls

All three stand on `plans`, which is what was set up, and reach the person through `asking`. The ways in are `tools`,
`hearing` (hooks on every tool), `pages`, `setting_up` and `drill`, and `status` is a day as they show it.
"""
