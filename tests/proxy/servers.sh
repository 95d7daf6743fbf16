# Starting the game and a proxy in front of it, with all their files in $work. Sourced by run.
# shellcheck shell=bash disable=SC2034,SC2154

listens_on() {
    [[ -n $(ss -Hlnt "sport = :$1") ]]
}

# free_port 0|50: one of 50 ports, below those that the kernel hands out. Runs that start together have different ones.
free_port() {
    local candidate
    while candidate=$((10000 + $$ % 200 * 100 + $1 + SRANDOM % 50)) && listens_on "$candidate"; do :; done
    echo "$candidate"
}

wait_until() {
    for _ in {1..600}; do
        "${@:2}" && return
        sleep 0.1
    done
    fail "gave up waiting for $1"
}

make_certificate() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj "/CN=$host" \
        -addext "subjectAltName=DNS:$host" -keyout "$work/privkey.pem" -out "$work/fullchain.pem" 2>"$work/openssl.log"
}

# As systemd does: holds a socket, and starts the game on it. SIGHUP restarts the game. Arguments are further flags.
# shellcheck disable=SC2120
start_sheepstack() {
    # shellcheck disable=SC2016
    env -i perl -MIO::Socket::INET -e '
        $^F = 255;
        my $socket = IO::Socket::INET->new(LocalAddr => "127.0.0.1", Listen => 128) or die $!;
        @ENV{"LISTEN_FDS", "LISTEN_FDS_FIRST_FD"} = (1, fileno $socket);
        my $game;
        $SIG{HUP} = sub { kill TERM => $game };
        $SIG{TERM} = sub { kill KILL => $game; exit };
        do { $game = fork or exec @ARGV; waitpid $game, 0 } until $?;
    ' -- "$binary" --listen 127.0.0.1:0 --data "$work/data" --public-url "$origin$base" \
        --trusted-proxy 127.0.0.1,127.0.0.4 "$@" >"$work/ready" 2>"$work/sheepstack.log" &
    holder_pid=$!
    wait_until "the game to start" has_started 1
    upstream=$(grep -o '127.0.0.1:[0-9]*' "$work/ready")
}

has_started() {
    [[ $(grep -cs ready "$work/ready") == "$1" ]]
}

start_nginx() {
    plain_port=$(free_port 50)
    until buffering_port=$(free_port 50) && ((buffering_port != plain_port)); do :; done
    sed -e "s|/etc/letsencrypt/live/sheep.example.org|$work|; s|sheep.example.org|$host|; s|127.0.0.1:8080|$upstream|" \
        -e "/listen \[::\]/d; s|listen 80;|listen 127.0.0.1:$plain_port;|; s|listen 443|listen 127.0.0.1:$port|" \
        -e "s|/var/www/html|$work/www|; s|location / |location ${base:-/} |" "$deploy/nginx.conf" >"$work/site.conf"
    cat >"$work/nginx.conf" <<END
daemon off;
master_process off;
pid $work/nginx.pid;
events { worker_connections 8192; }
http {
    access_log off;
    # As in Debian's nginx.conf.
    gzip on;
    $(printf "%s_temp_path $work/spool;\n" client_body proxy fastcgi uwsgi scgi)
    include $work/site.conf;
    # Holds responses back, as some CDNs do.
    server {
        listen 127.0.0.1:$buffering_port;
        location / {
            proxy_pass http://sheepstack;
            proxy_http_version 1.1;
            proxy_ignore_headers X-Accel-Buffering;
            gzip on;
            gzip_min_length 0;
        }
    }
}
END
    nginx -p "$work" -c "$work/nginx.conf" -e "$work/nginx.log" &
    proxy_pid=$!
}

# With a certificate given and automatic HTTPS off, Caddy asks no authority. Its own root stays in $work, untrusted.
start_caddy() {
    cat >"$work/Caddyfile" <<END
{
	admin off
	auto_https off
	default_bind 127.0.0.1
	ocsp_stapling off
	skip_install_trust
}
END
    sed -e "s|^sheep.example.org {|$origin {\n\ttls $work/fullchain.pem $work/privkey.pem|" \
        -e "s|127.0.0.1:8080|$upstream|; s|handle /\*|handle ${base:-/}*|" "$deploy/Caddyfile" >>"$work/Caddyfile"
    env -i HOME="$work" "$(command -v caddy)" run --config "$work/Caddyfile" 2>"$work/caddy.log" &
    proxy_pid=$!
}
