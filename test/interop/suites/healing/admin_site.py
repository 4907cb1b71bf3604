"""Django's admin with three users and a group. Prints its port once it listens."""

import logging
import secrets
from collections.abc import Callable

import django
from django.conf import settings
from django.core.management import call_command
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import path

View = Callable[[HttpRequest], HttpResponse]


def fresh_visit(view: View) -> View:
    """Signs the visitor in, except on the login page, and undoes every write, so that cases can share the site."""

    def handle(request: HttpRequest) -> HttpResponse:
        with transaction.atomic():
            if request.path != "/admin/login/":
                request.user = User.objects.get(username="admin")
            response = view(request)
            transaction.set_rollback(True)
        return response

    return handle


APPS = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles"]
PROCESSORS = [
    "django.template.context_processors.request",
    "django.contrib.auth.context_processors.auth",
    "django.contrib.messages.context_processors.messages",
]
settings.configure(
    SECRET_KEY=secrets.token_hex(),
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    STATIC_URL="/static/",
    INSTALLED_APPS=[f"django.contrib.{name}" for name in APPS],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
        f"{__name__}.fresh_visit",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {"context_processors": PROCESSORS},
        }
    ],
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": "admin.sqlite3",
            "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 60},
        }
    },
)
django.setup()

# These need the settings.
from django.contrib import admin
from django.contrib.auth.models import Group, User
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.servers.basehttp import run
from django.core.wsgi import get_wsgi_application

urlpatterns = [path("admin/", admin.site.urls)]
call_command("migrate", verbosity=0)
User.objects.create_superuser("admin")
for name in ["alice", "bob"]:
    User.objects.create_user(name, f"{name}@example.com")
Group.objects.create(name="Editors")

app = StaticFilesHandler(get_wsgi_application())
logging.disable(logging.WARNING)
run("127.0.0.1", 0, app, threading=True, on_bind=lambda port: print(port, flush=True))
