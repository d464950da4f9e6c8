"""The site's kernel runs this as it starts, among the student's variables. It leaves none."""


def _start() -> None:
    from pathlib import Path

    from msw.classroom.site.output_cap import cap_the_output

    cap_the_output()
    has_service_worker = Path("/drive").is_dir()  # JupyterLite mounts the file list there
    if not has_service_worker:
        from msw.classroom.site.plain_http import do_without_service_worker

        do_without_service_worker()


if __name__ == "__main__":
    _start()
    del _start
