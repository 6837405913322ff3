// The ways to make a server reachable from outside its network, as docs/operators/far-apart.md has them.

import { deskLink, masthead } from "../shell/masthead.js";
import { template } from "../shell/template.js";

const markup = template(`
  <div>
    <main class="page network-ways">
      <h1 data-t="network.far"></h1>
      <p data-t="network.far.why"></p>
      <section class="card stack">
        <h2 data-t="network.far.school"></h2>
        <p data-t="network.far.school.how"></p>
      </section>
      <section class="card stack">
        <h2 data-t="network.far.server"></h2>
        <p data-t="network.far.server.how"></p>
        <code dir="ltr" translate="no">docs/operators/far-apart.md</code>
      </section>
      <section class="card stack">
        <h2 data-t="network.far.tunnel"></h2>
        <p data-t="network.far.tunnel.how"></p>
        <code dir="ltr" translate="no">cloudflared tunnel --url http://127.0.0.1:8000</code>
        <p data-t="network.far.tunnel.then"></p>
        <code dir="ltr" translate="no">WORDRACE_PUBLIC_URL=https://THE-TUNNELS-NAME/
          WORDRACE_TRUSTED_PROXIES=127.0.0.1 WORDRACE_PASSWORD=CHOOSE-ONE wordrace serve</code>
      </section>
    </main>
  </div>`);

export function page() {
  const { root } = markup();
  root.prepend(masthead(deskLink()));
  return root;
}
