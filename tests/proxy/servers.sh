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

start_sheepstack() {
    env -i "$binary" --listen 127.0.0.1:0 --data "$work/data" --public-url "$origin$base" \
        --trusted-proxy 127.0.0.1,127.0.0.4 >"$work/ready" 2>"$work/sheepstack.log" &
    wait_until "the game to start" grep -qs ready "$work/ready"
    upstream=$(grep -o '127.0.0.1:[0-9]*' "$work/ready")
}

start_nginx() {
    sed -e "s|/etc/letsencrypt/live/sheep.example.org|$work|; s|sheep.example.org|$host|; s|127.0.0.1:8080|$upstream|" \
        -e "/listen \[::\]/d; s|listen 80;|listen 127.0.0.1:$(free_port 50);|; s|listen 443|listen 127.0.0.1:$port|" \
        -e "s|location / |location ${base:-/} |" "$deploy/nginx.conf" >"$work/site.conf"
    cat >"$work/nginx.conf" <<END
daemon off;
master_process off;
pid $work/nginx.pid;
events {}
http {
    access_log off;
    $(printf "%s_temp_path $work/spool;\n" client_body proxy fastcgi uwsgi scgi)
    include $work/site.conf;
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
