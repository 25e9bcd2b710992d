"""A pipeline's database and queued messages as text files, read and written without Postwell."""

import json
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pika
from sqlalchemy import create_engine, make_url

from tests.backends import ROOT

_PROPERTIES = ("content_type", "delivery_mode", "message_id", "headers")
_END_OF_STATEMENT = ";\n"


def save(urls, folder, queues):
    """`queues` holds the arguments of each RabbitMQ queue, by name."""
    folder.mkdir(parents=True, exist_ok=True)
    if "POSTWELL_BROKER_URL" in urls:
        save_mysql(urls, folder / "mysql.sql")
        _save_rabbitmq(urls, folder / "rabbitmq.json", queues)
        return
    for file, dump in _sqlite_files(urls, folder):
        with closing(sqlite3.connect(file)) as connection:
            _write(dump, "\n".join(connection.iterdump()) + "\n")


def restore(urls, folder):
    if "POSTWELL_BROKER_URL" in urls:
        restore_mysql(urls, folder / "mysql.sql")
        _restore_rabbitmq(urls, folder / "rabbitmq.json")
        return
    for file, dump in _sqlite_files(urls, folder):
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(dump.read_text("utf-8"))


def _write(file, dump):
    """Stored stacks name the files of whoever records."""
    file.write_text(dump.replace(sys.prefix, "/venv").replace(str(ROOT), "/app"), "utf-8")


def _sqlite_files(urls, folder):
    home = Path(make_url(urls["POSTWELL_DATABASE_URL"]).database).parent
    return [
        (home / "postwell.db", folder / "sqlite.sql"),
        (home / "postwell-broker.db", folder / "sqlite-broker.sql"),
    ]


@contextmanager
def _mysql(urls):
    engine = create_engine(urls["POSTWELL_DATABASE_URL"], isolation_level="AUTOCOMMIT")
    with closing(engine.raw_connection()) as connection:
        yield connection.cursor()
    engine.dispose()


def save_mysql(urls, file):
    with _mysql(urls) as cursor:

        def rows(statement):
            cursor.execute(statement)
            return cursor.fetchall()

        def literal(value):
            return f"X'{value.hex()}'" if isinstance(value, bytes) else cursor.mogrify("%s", [value])

        statements = ["SET foreign_key_checks = 0"]
        for (table,) in rows("SHOW TABLES"):
            statements.append(rows(f"SHOW CREATE TABLE {table}")[0][1])
            for row in rows(f"SELECT * FROM {table}"):
                statements.append(f"INSERT INTO {table} VALUES ({', '.join(map(literal, row))})")
    _write(file, "".join(statement + _END_OF_STATEMENT for statement in statements))


def restore_mysql(urls, file):
    with _mysql(urls) as cursor:
        for statement in file.read_text("utf-8").split(_END_OF_STATEMENT)[:-1]:
            cursor.execute(statement)


@contextmanager
def _rabbitmq(urls):
    with pika.Connection(pika.URLParameters(urls["POSTWELL_BROKER_URL"])) as connection:
        yield connection.channel()


def _save_rabbitmq(urls, file, queues):
    saved = {name: {"arguments": arguments, "messages": []} for name, arguments in queues.items()}
    with _rabbitmq(urls) as channel:
        for name, queue in saved.items():
            while (message := channel.basic_get(name))[0]:
                _, properties, body = message
                kept = {field: getattr(properties, field) for field in _PROPERTIES}
                queue["messages"].append({"properties": kept, "body": body.decode()})
    file.write_text(json.dumps(saved, indent=1) + "\n")


def _restore_rabbitmq(urls, file):
    with _rabbitmq(urls) as channel:
        for name, queue in json.loads(file.read_text()).items():
            channel.queue_declare(name, durable=True, arguments=queue["arguments"])
            for message in queue["messages"]:
                properties = pika.BasicProperties(**message["properties"])
                channel.basic_publish("", name, message["body"].encode(), properties)
