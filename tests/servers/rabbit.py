"""A local RabbitMQ node, running the configuration that the repository ships."""

import json
import secrets
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from tests.servers.checkout import RABBITMQ_CONF, RABBITMQ_PLUGINS
from tests.servers.erlang import PortMapper
from tests.servers.errors import ServerError
from tests.servers.ports import LOOPBACK, free_port, is_listening
from tests.servers.process import ServerProcess
from tests.servers.rabbit_admin import FULL_ACCESS, RabbitAdmin
from tests.servers.waiting import TIMEOUT

USER = "postwell"


@dataclass
class Cluster:
    """What the nodes share. A single node is a cluster of one."""

    port_mapper: PortMapper
    certificate: Path | None = None
    nodes: list["Rabbit"] = field(default_factory=list)
    vhosts: set[str] = field(default_factory=lambda: {"/"})
    password: str = field(default_factory=lambda: secrets.token_hex(12))

    def definitions(self) -> str:
        """A node imports these before it accepts connections, so a wiped one never refuses a client."""
        return json.dumps(
            {
                "users": [{"name": USER, "password": self.password, "tags": ["administrator"]}],
                "vhosts": [{"name": vhost} for vhost in self.vhosts],
                "permissions": [{"user": USER, "vhost": vhost, **FULL_ACCESS} for vhost in self.vhosts],
            }
        )


class Rabbit(ServerProcess):
    def __init__(self, prefix: Path, folder: Path, cluster: Cluster) -> None:
        super().__init__(folder)
        self.node = f"{self.name}@localhost"
        self.port = free_port()
        self.management_port = free_port()
        self.tls_port, self.management_tls_port = free_port(), free_port()
        self.url = f"amqp://{USER}:{cluster.password}@{LOOPBACK}:{self.port}"
        self.management_url = f"http://{USER}:{cluster.password}@{LOOPBACK}:{self.management_port}"

        self._cluster = cluster
        self._admin = RabbitAdmin(self.management_url)
        self._scripts = prefix / "lib" / "rabbitmq" / "sbin"
        self._data = folder / "data"
        self._local_conf = folder / "local.conf"
        self._definitions = folder / "definitions.json"
        self._replicas_lost = False
        self._seeks_peers = True
        self._environment = cluster.port_mapper.environment | {
            "RABBITMQ_NODENAME": self.node,
            "RABBITMQ_DIST_PORT": str(free_port()),
            "RABBITMQ_CONFIG_FILE": str(RABBITMQ_CONF),
            "RABBITMQ_CONFIG_FILES": str(self._local_conf),
            # A copy, because RabbitMQ may rewrite it.
            "RABBITMQ_ENABLED_PLUGINS_FILE": str(shutil.copy(RABBITMQ_PLUGINS, folder)),
            "RABBITMQ_MNESIA_BASE": str(self._data),
            "RABBITMQ_LOG_BASE": str(folder),
            "RABBITMQ_LOGS": "-",
        }

    def launch(self) -> None:
        self._local_conf.write_text(self._local_settings())
        self._definitions.write_text(self._cluster.definitions())
        # Allowing input makes the script exec Erlang instead of forking it, so our child is the node.
        environment = self._environment | {"RABBITMQ_ALLOW_INPUT": "true"}
        self._spawn([self._scripts / "rabbitmq-server", "-noinput"], environment)

    def start_alone(self) -> None:
        """Found the cluster at once, as a wiped node does when it tires of waiting for its peers."""
        self._seeks_peers = False
        self.start()
        self._seeks_peers = True

    def answers(self) -> bool:
        ports = [self.port, self.tls_port] if self._cluster.certificate else [self.port]
        return all(map(is_listening, ports)) and self._admin.serves_amqp()

    def wait_until_ready(self) -> None:
        super().wait_until_ready()
        if self._replicas_lost:
            self._run("rabbitmq-queues", "grow", self.node, "all")
            self._replicas_lost = False

    def wipe(self) -> None:
        """Delete this stopped node's data. It comes back with the user and the sandboxes' virtual hosts.

        If a majority of its cluster is running, the node is replaced as an operator would do it: the
        others forget it now, and it gets a replica of every quorum queue when it has rejoined.
        """
        if self.running:
            raise ServerError(f"{self.name} is running: kill() it before wipe().")
        if self._data.exists():
            shutil.rmtree(self._data)
        survivors = [node for node in self._cluster.nodes if node.running]
        if len(survivors) > len(self._cluster.nodes) / 2 and not self._replicas_lost:
            survivors[0].ctl("forget_cluster_node", self.node)
            self._replicas_lost = True

    def save_queue_registry(self) -> None:
        """Make the quorum queues declared so far survive a kill().

        RabbitMQ writes its registry of them to disk up to a second late. A lone node killed before
        then comes back with such a queue listed but empty, and nacks every publish to it until the
        queue is deleted and declared again.
        """
        self.ctl("eval", "ok = dets:sync(ra_directory_reverse).")

    def is_dispensable(self) -> bool:
        """Whether every quorum queue would keep a majority without this node."""
        try:
            self._run("rabbitmq-queues", "check_if_node_is_quorum_critical")
        except ServerError:
            return False
        return True

    def ctl(self, *args: str) -> str:
        """Run rabbitmqctl against this node and return what it printed."""
        return self._run("rabbitmqctl", *args)

    def _run(self, script: str, *args: str) -> str:
        result = subprocess.run(
            [self._scripts / script, "--quiet", *args],
            env=self._environment,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=TIMEOUT,
        )
        if result.returncode != 0:
            raise ServerError(
                f"{script} {' '.join(args)} failed on {self.name}:\n{result.stdout}{result.stderr}"
            )
        return result.stdout

    def _local_settings(self) -> str:
        settings = {
            "listeners.tcp.default": f"{LOOPBACK}:{self.port}",
            "management.tcp.ip": LOOPBACK,
            "management.tcp.port": self.management_port,
            "distribution.listener.interface": LOOPBACK,
            "definitions.import_backend": "local_filesystem",
            "definitions.local.path": self._definitions,
        }
        if certificate := self._cluster.certificate:
            settings["listeners.ssl.default"] = f"{LOOPBACK}:{self.tls_port}"
            settings["management.ssl.ip"] = LOOPBACK
            settings["management.ssl.port"] = self.management_tls_port
            for section in ("ssl_options", "management.ssl"):
                settings[f"{section}.certfile"] = settings[f"{section}.keyfile"] = certificate
        if len(self._cluster.nodes) > 1 and self._seeks_peers:
            settings["cluster_formation.peer_discovery_backend"] = "classic_config"
            for number, peer in enumerate(self._cluster.nodes, start=1):
                settings[f"cluster_formation.classic_config.nodes.{number}"] = peer.node
        return "".join(f"{key} = {value}\n" for key, value in settings.items())
