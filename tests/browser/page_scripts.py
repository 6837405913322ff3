"""JavaScript that the tests of several modes run in a page."""

# The socket closes on the next move, which either reached the server or did not.
DROP_ON_NEXT_MOVE = """(arrives) => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (frame) {
        if (frame.includes('"ping"')) return send.call(this, frame);
        WebSocket.prototype.send = send;
        if (arrives) send.call(this, frame);
        this.onmessage = null;
        this.close();
        document.querySelector(".player-area > *").id = "dropped";
    };
}"""
RECORD_ANNOUNCEMENTS = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        for (const { addedNodes } of changes) addedNodes.forEach((n) => heard.push(n.textContent));
    }).observe(document.getElementById("announcements"), { childList: true });
}"""
