"""A local stand-in for Canvas, written from its API documentation, with a second host for files."""

import itertools
import threading
from collections import defaultdict

from flask import Flask, abort, jsonify, redirect, request
from werkzeug.serving import WSGIRequestHandler, make_server

TOKEN = "7~made-up-token"
ASSIGNMENT = "/api/v1/courses/1/assignments/2"
PAGE = 2


class Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class StandIn:
    def __init__(self):
        self.assignment = {"name": "HW 1", "points_possible": 8, "published": True}
        self.submissions, self.files, self.jobs = {}, {}, {}
        self.ids = itertools.count(900)
        self.seen = []  # (host, endpoint, Authorization header)
        # By endpoint: functions that answer in its place, or in place of its answer, one use each.
        self.before, self.after = defaultdict(list), defaultdict(list)
        self.job_fails_for = set()
        self.upload_redirects = False
        self.servers = [
            make_server("127.0.0.1", 0, app, threaded=True, request_handler=Quiet)
            for app in (self._canvas(), self._storage())
        ]
        self.host, self.storage = (f"http://127.0.0.1:{one.port}" for one in self.servers)
        self.url = f"{self.host}/courses/1/assignments/2"
        for server in self.servers:
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        for server in self.servers:
            server.shutdown()

    def enrol(self, user, name, **fields):
        person = {"id": user, "name": name, "sortable_name": name, "login_id": f"u{user}"}
        self.submissions[user] = {
            **{"user_id": user, "user": person, "attempt": None, "submitted_at": None},
            **{"score": None, "entered_score": None, "excused": None},
            **{"group": {"id": None, "name": None}, "grade_matches_current_submission": True},
            **{"submission_history": [], "submission_comments": [], **fields},
        }

    def hand_in(self, user, files, late=False):
        submission = self.submissions[user]
        attempt = (submission["attempt"] or 0) + 1
        version = {
            "attempt": attempt,
            "submitted_at": f"2026-03-0{attempt}T14:05:09Z",
            "late": late,
        }
        version["attachments"] = [self._attach(name, content) for name, content in files.items()]
        submission["submission_history"].append(version)
        submission.update(version, grade_matches_current_submission=submission["score"] is None)

    def scores(self):
        return {
            user: "EX" if one["excused"] else one["score"] for user, one in self.submissions.items()
        }

    def comments(self):
        return {user: len(one["submission_comments"]) for user, one in self.submissions.items()}

    def _attach(self, name, content):
        self.files[file_id := next(self.ids)] = content
        url = f"{self.host}/files/{file_id}/download?verifier=secret"
        return {"id": file_id, "display_name": name, "size": len(content), "url": url}

    def _app(self, host):
        app = Flask(host)

        @app.before_request
        def before():
            self.seen.append((host, request.endpoint, request.headers.get("Authorization")))
            if host == "canvas" and request.headers.get("Authorization") != f"Bearer {TOKEN}":
                return (
                    {"errors": [{"message": "Invalid access token."}]},
                    401,
                    {"WWW-Authenticate": "Bearer"},
                )
            faults = self.before[request.endpoint]
            return faults.pop(0)() if faults else None

        @app.after_request
        def after(response):
            faults = self.after[request.endpoint]
            return app.make_response(faults.pop(0)()) if faults else response

        return app

    def _shown(self, submission):
        optional = {"user", "group", "submission_history", "submission_comments"}
        hidden = optional - set(request.args.getlist("include[]"))
        return {key: value for key, value in submission.items() if key not in hidden}

    def _grade(self, user, field, value):
        if field == "excuse":
            self.submissions[user].update(excused=True, score=None, entered_score=None)
            return
        group = self.submissions[user]["group"]["id"]
        for one in self.submissions.values():
            if one["user_id"] == user or (
                group and one["group"]["id"] == group and not one["excused"]
            ):
                score = float(value) - one.get("points_deducted", 0)
                one.update(entered_score=float(value), score=score, excused=False)
                one["grade_matches_current_submission"] = True

    def _canvas(self):
        app = self._app("canvas")

        @app.get(ASSIGNMENT)
        def assignment():
            return self.assignment

        @app.get(f"{ASSIGNMENT}/submissions")
        def listing():
            start = int(request.args.get("bookmark", 0))
            response = jsonify([*map(self._shown, self.submissions.values())][start : start + PAGE])
            if start + PAGE < len(self.submissions):
                include = "".join(f"&include[]={one}" for one in request.args.getlist("include[]"))
                following = f"{request.base_url}?bookmark={start + PAGE}{include}"
                response.headers["Link"] = (
                    f'<{request.base_url}>; rel="first",<{following}>; rel="next"'
                )
            return response

        @app.get(f"{ASSIGNMENT}/submissions/<int:user>")
        def single(user):
            return self._shown(self.submissions[user])

        @app.put(f"{ASSIGNMENT}/submissions/<int:user>")
        def comment(user):
            files = [self.files[int(one)] for one in request.form.getlist("comment[file_ids][]")]
            text = request.form["comment[text_comment]"]
            self.submissions[user]["submission_comments"].append(
                {
                    "id": next(self.ids),
                    "author_id": 1,
                    "comment": text,
                    "pages": [f.decode() for f in files],
                }
            )
            return self._shown(self.submissions[user])

        @app.post(f"{ASSIGNMENT}/submissions/update_grades")
        def update_grades():
            self.jobs[job := next(self.ids)] = {"form": request.form.to_dict(), "polls": 0}
            return {"id": job, "workflow_state": "queued"}

        @app.get("/api/v1/progress/<int:job>")
        def progress(job):
            self.jobs[job]["polls"] += 1
            if self.jobs[job]["polls"] == 1:
                return {"id": job, "workflow_state": "running"}
            result = {"id": job, "workflow_state": "completed"}
            for key, value in self.jobs[job]["form"].items():
                user, field = key.removeprefix("grade_data[").removesuffix("]").split("][")
                if int(user) in self.job_fails_for:
                    result |= {
                        "workflow_state": "failed",
                        "message": f"Couldn't find User(s) '{user}'",
                    }
                else:
                    self._grade(int(user), field, value)
            return result

        @app.post(f"{ASSIGNMENT}/submissions/<int:user>/comments/files")
        def ticket(user):
            params = {"key": str(next(self.ids)), "size": request.form["size"]}
            return {"upload_url": f"{self.storage}/upload", "upload_params": params}

        @app.get("/api/v1/files/<int:file_id>/create_success")
        def confirm(file_id):
            self.files[file_id] = self.files.pop(f"pending {file_id}")
            return {"id": file_id}

        @app.get("/files/<int:file_id>/download")
        def download(file_id):
            return redirect(f"{self.storage}/stored/{file_id}")

        return app

    def _storage(self):
        app = self._app("storage")

        @app.get("/stored/<int:file_id>")
        def stored(file_id):
            return self.files[file_id]

        @app.post("/upload")
        def upload():
            body, content = request.get_data(), request.files["file"].read()
            last = body.rindex(b"; name=") == body.index(b'; name="file"')
            if (
                not last
                or set(request.form) != {"key", "size"}
                or int(request.form["size"]) != len(content)
            ):
                abort(400)
            self.files[f"pending {request.form['key']}"] = content
            location = f"{self.host}/api/v1/files/{request.form['key']}/create_success"
            return "", 301 if self.upload_redirects else 201, {"Location": location}

        return app
