# What a visitor must be able to do through the proxy. Sourced by run.
# shellcheck shell=bash disable=SC2154

curl=(curl --disable --silent --show-error --max-time 90 --noproxy '*' --resolve "$host:$port:127.0.0.1"
    --cacert "$work/fullchain.pem" --header "Origin: $origin")

request() {
    "${curl[@]}" "$@"
}

# visit STATUS PATH [CURL_OPTION...]: follows redirects, and leaves the page in $work/page and its path in $landed.
visit() {
    local answer
    answer=$(request --location --compressed --cookie "$work/cookies" --cookie-jar "$work/cookies" \
        --output "$work/page" --write-out '%{http_code} %{url_effective}' "${@:3}" "$origin$2")
    [[ $answer == "$1 $origin$base/"* ]] || fail "${2:0:60} gave ${answer:0:100}, not $1"
    landed=${answer#"$1 $origin"}
}

shows() {
    grep -qF -- "$1" "$work/page" || fail "${landed:0:60} does not show $1"
}

link() {
    grep -oP "id=\"$1\" href=\"\K[^\"]+" "$work/page" || fail "${landed:0:60} has no $1"
}

check_the_proxy_listens_on_loopback_only() {
    local addresses
    addresses=$(ss -Hlntup | awk -v owner="pid=$proxy_pid," 'index($0, owner) { print $5 }' | sort -u)
    grep -qv '^127.0.0.1:' <<<"$addresses" && fail "it listens on $addresses"
    [[ $proxy == nginx || $addresses == "127.0.0.1:$port" ]] || fail "it has an admin port: $addresses"
}

check_the_front_page_and_its_assets_load() {
    local assets asset
    visit 200 "$base/healthz"
    visit 200 "${base:-/}"
    assets=$(grep -oP '(href|src)="\K[^"#]*/static/[^"#]+' "$work/page" | sort -u) || fail "the page has no assets"
    for asset in $assets; do visit 200 "$asset"; done
}

check_a_game_is_won_and_both_replays_open() {
    local game tile replays replay
    visit 200 "$base/games" --data 'mode=scatter&seed=1'
    game=$landed
    grep -qP "\t${base:-/}\tTRUE\t\d+\tsheepstack\t" "$work/cookies" || fail "the cookie is not Secure, or not for this path"
    for tile in $("$binary" deal --mode scatter --seed 1 | jq '.solution[]'); do
        visit 200 "$game/moves" --data "tile=$tile"
    done
    shows 'data-status="won"'
    shows "value=\"$origin$(link replay-link)\""
    replays=("$(link replay-link)" "$(link portable-link)")
    for replay in "${replays[@]}"; do
        visit 200 "$replay?step=3"
        shows 'id="bar"'
    done
}

# Opens a new game's default page as a browser without scripts does. Its stream is read into $work/live by $reader.
open_live_board() {
    local browser=("$1" --header 'Sec-Fetch-Mode: navigate')
    visit 200 "$base/games" "${browser[@]}" --data 'mode=scatter&seed=1'
    stream=$origin$(grep -oPm1 'url=\K[^?]+/live/\w+' "$work/page") || fail "the game has no frame"
    rm -f "$work/live"
    "${curl[@]}" "${browser[@]}" --cookie "$work/cookies" --compressed --no-buffer --output "$work/live" "$stream" &
    reader=$!
    wait_until "the live board's first beat" grep -qs 'class="cover"' "$work/live"
}

# A proxy that held the response back would pass on neither its start nor a change, each less than a buffer's worth.
check_a_game_is_won_on_the_live_board() {
    local tiles tile version reader stream
    mapfile -t tiles < <("$binary" deal --mode scatter --seed 1 | jq '.solution[]')
    for version in --http1.1 --http2; do
        open_live_board "$version"
        request --cookie "$work/cookies" --data "tile=${tiles[0]}" "$stream"
        wait_until "a move to show on the live board" grep -q "form=t${tiles[0]} required" "$work/live"
        for tile in "${tiles[@]:1}"; do request "$version" --cookie "$work/cookies" --data "tile=$tile" "$stream"; done
        wait "$reader" || fail "the stream did not end cleanly"
        grep -q 'class="dialog won"' "$work/live" || fail "the live board does not show the win"
    done
}

check_a_closed_live_board_takes_no_move() {
    local tile version reader stream
    tile=$("$binary" deal --mode scatter --seed 1 | jq '.solution[0]')
    for version in --http1.1 --http2; do
        open_live_board "$version"
        kill "$reader"
        wait "$reader" || true
        wait_until "the proxy to hang up" has_hung_up
        request --cookie "$work/cookies" --data "tile=$tile" "$stream"
        visit 200 "$landed"
        shows "name=\"tile\" value=\"$tile\""
    done
}

# The proxy closes idle connections after 3 seconds, so only a stream would stay.
has_hung_up() {
    [[ -z $(ss -Hnt state established "dst $upstream") ]]
}

# Four players at five moves a second each.
check_restarts_fail_no_move() {
    local player players=() starts
    for player in 1 2 3 4; do
        request --cookie-jar "$work/player$player" --data 'mode=scatter&seed=1' --write-out '%{redirect_url}' \
            "$origin$base/games" >"$work/game$player"
        request --cookie "$work/player$player" --data prop=shuffle --rate 5/s --write-out '%{http_code}\n' \
            "$(cut -d? -f1 "$work/game$player")/moves?try=[1-25]" >"$work/moves$player" &
        players+=($!)
    done
    for starts in 2 3 4; do
        sleep 0.5
        kill -HUP "$holder_pid"
        wait_until "the game to start again" has_started $starts
    done
    wait "${players[@]}"
    [[ $(cat "$work"/moves? | grep -cx 303) == 100 ]] || fail "moves were answered $(sort "$work"/moves? | uniq -c | head)"
}

# assert_finds WORDS [URL]
assert_finds() {
    local said
    said=$(CURL_HOME=$work "$deploy/sheepstackctl" check "${@:2}" 2>&1) || true
    [[ $said == *"$1"* ]] || fail "sheepstackctl said \"$said\", not \"$1\""
}

check_sheepstackctl_finds_what_is_wrong() {
    printf 'noproxy = "*"\nresolve = "%s"\n' "$host:$port:127.0.0.1" >"$work/.curlrc"
    assert_finds Certificate: "$origin$base"
    echo "cacert = \"$work/fullchain.pem\"" >>"$work/.curlrc"
    # Settings as Windows saves them: in UTF-16, and in GBK.
    printf 'SHEEPSTACK_PUBLIC_URL="%s"\r\n' "$origin$base" | iconv -t UTF-16 >"$work/settings"
    SHEEPSTACK_SETTINGS=$work/settings assert_finds "The site works"
    printf 'SHEEPSTACK_SITE_NAME=\xd1\xf2\r\n' >"$work/settings"
    SHEEPSTACK_SETTINGS=$work/settings assert_finds "is not UTF-8"
    assert_finds "Another site" "$origin/elsewhere"
    assert_finds Port: "https://127.0.0.1:$(free_port 50)"
    [[ $proxy != nginx ]] || assert_finds Buffering: "http://127.0.0.1:$buffering_port$base"
    # No name server is asked: this curl only fails as the real one does.
    mkdir "$work/bin"
    printf '#!/bin/sh\nexit 6\n' >"$work/bin/curl"
    chmod +x "$work/bin/curl"
    PATH=$work/bin:$PATH assert_finds DNS: "$origin$base"
}

check_certbot_can_renew() {
    local path=/.well-known/acme-challenge
    mkdir -p "$work/www$path"
    echo proof >"$work/www$path/token"
    [[ $(request "http://127.0.0.1:$plain_port$path/token") == proof ]] || fail "certbot's proof is not served on port 80"
}

# Each shuffle is spelt out in the link, so shuffles make a long one.
check_the_longest_links_pass() {
    local game portable version
    visit 200 "$base/games" --data 'mode=meadow&seed=1'
    game=$landed
    request --cookie "$work/cookies" --data prop=shuffle "$origin$game/moves?try=[1-135]"
    visit 200 "$game/moves" --data resign=1
    portable=$(link portable-link)
    ((${#portable} > 35000)) || fail "the link is only ${#portable} characters long"
    for version in --http1.1 --http2; do
        visit 200 "$portable" "$version"
        visit 400 "$base/p/t1-$(printf '%059997d' 0)" "$version"
        shows 'cut short or altered'
        visit 200 "$base/preferences" "$version" --data language=en --data "back=${portable#"$base"}"
        [[ $landed == "$portable" ]] || fail "changing the language led to ${landed:0:60}"
    done
}

check_the_largest_upload_passes() {
    "$binary" deal --mode scatter --seed 1 >"$work/level.json"
    printf '%*s' $((1024 * 1024 - $(wc -c <"$work/level.json"))) '' >>"$work/level.json"
    visit 200 "$base/levels" --form "file=@$work/level.json"
    shows 'name="code"'
}

check_a_larger_upload_is_told_the_limit() {
    local version
    head -c 5000000 /dev/zero >"$work/large.json"
    for version in --http1.1 --http2; do
        visit 413 "$base/levels" "$version" --form "file=@$work/large.json"
        shows '1 MB'
    done
}

# Each post without a cookie makes a player, and one address may make 400.
check_limits_follow_the_visitor_and_not_a_forged_header() {
    local other enrol=(--data name=Visitor --output /dev/null --write-out '%{http_code}\n')
    request "${enrol[@]}" --interface 127.0.0.2 "$origin$base/me?try=[1-450]" >"$work/statuses"
    grep -q 429 "$work/statuses" || fail "one address was never limited"
    request "${enrol[@]}" --interface 127.0.0.2 --header 'X-Forwarded-For: 192.0.2.1' "$origin$base/me?try=[1-5]" \
        >"$work/statuses"
    grep -q 429 "$work/statuses" || fail "a forged header escaped the limit"
    # Two addresses, since one in 16,384 shares the first one's bucket.
    for other in 127.0.0.3 127.0.0.5; do request "${enrol[@]}" --interface "$other" "$origin$base/me"; done >"$work/statuses"
    grep -q 303 "$work/statuses" || fail "other addresses were limited too"
    # The server trusts 127.0.0.4 as it would a CDN.
    enrol+=(--interface 127.0.0.4)
    request "${enrol[@]}" --header 'X-Forwarded-For: 127.0.0.2' "$origin$base/me?try=[1-5]" >"$work/statuses"
    grep -q 429 "$work/statuses" || fail "the address that a CDN gave was dropped"
}

# Nobody accepts, so the server holds the request for as long as it ever does.
check_a_waiting_duel_is_answered() {
    local version
    visit 200 "$base/duels" --data rival=friend
    version=$(grep -oPm1 '\?after=\K\d+' "$work/page") || fail "the invitation does not wait"
    visit 200 "$landed?after=${version%%$'\n'*}"
}
