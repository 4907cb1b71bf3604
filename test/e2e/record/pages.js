/** Each page tells the server what happened to it, at once, so that effects can be compared in order. */
const SAW = `<!doctype html><meta charset="utf-8"><script>
function saw(what) { const r = new XMLHttpRequest(); r.open('GET', '/saw?' + encodeURIComponent(what), false); r.send(); }
const madeUp = () => 'x' + Math.random().toString().slice(2, 9);
</script>`;

export const PAGES = {
  '/saw': 'ok',
  '/': `${SAW}<style>
      nav ul { display: none; margin: 0 } nav div:hover > ul { display: block } nav { height: 60px; width: 200px }
      #tint:hover { color: red } .box { display: inline-block; width: 90px; height: 30px; border: 1px solid; user-select: none }
    </style>
    <nav><div><span>Account</span><ul><li><button onclick="saw('orders')">Orders</button></li></ul></div></nav>
    <p id="tint">Only changes colour</p>
    <button data-testid="save" onclick="saw('save'); this.textContent = 'Saved'"><b>Save</b></button>
    <span ondblclick="saw('double')">Rename</span>
    <span oncontextmenu="saw('menu'); return false">Report</span>
    <span onmouseenter="tip.hidden = false">More</span><button id="tip" hidden onclick="saw('tip')">Archive</button>
    <table>${['Lamp', 'Desk'].map((item) => `<tr><td>${item}<td><button onmousedown="saw('remove ${item}'); this.closest('tr').remove()">Remove</button>`).join('')}</table>
    <i class="gear" style="display: inline-block; width: 20px; height: 20px" onclick="saw('gear')"></i>
    <div><div class="box" draggable="true">Card</div>
    <div class="box" id="done" ondragover="return false" ondrop="saw('dropped')">Done</div>
    <div class="box" onpointerdown="window.held = true">Knob</div>
    <div class="box" id="slot" onpointerup="window.held && saw('slid')">Slot</div></div>
    <form onsubmit="saw(JSON.stringify([...new FormData(this)]) + notes.innerText); return false">
      <label>Code <input name="code"></label> <label>Title <input name="title"></label>
      <label>Story <textarea name="story"></textarea></label>
      <select name="size" aria-label="Size"><option value="s">Small<option value="m">Medium<option value="l">Large</select>
      <select name="tags" aria-label="Tags" multiple><option>a, b<option>c<option>d</select>
      <label><input type="checkbox" name="gift"> Gift wrap</label>
      <input type="checkbox" name="news" id="news" checked hidden><label for="news">News</label>
      <button>Send</button>
    </form>
    <div id="notes" contenteditable><p>Old</p></div>
    <button onclick="file.click()">Attach</button>
    <input type="file" id="file" hidden onchange="saw(this.files[0].name + this.files[0].size)">
    <x-card></x-card>
    <div id="list" style="height: 40px; overflow: auto" onscroll="this.scrollTop === 120 && saw('list')"><p style="height: 400px">Long</p></div>
    <iframe title="Outer" src="/outer" height="110"></iframe>
    <button onclick="window.open('/popup')">Help</button> <button onclick="window.open('/popup')">Terms</button>
    <a href="/next">Next</a><div style="height: 2000px"></div>
    <script>
      const gear = document.querySelector('.gear');
      gear.id = madeUp(); gear.className = 'css-' + madeUp() + ' gear';
      document.querySelector('x-card').attachShadow({ mode: 'open' }).innerHTML = '<input aria-label="Nick" onchange="saw(this.value)">';
      addEventListener('keydown', (e) => (e.key === 'Escape' || (e.ctrlKey && e.key === 'k')) && saw(e.key));
    </script>`,
  '/outer': `${SAW}<iframe name="pay" height="60"></iframe>
    <script>document.querySelector('iframe').src = 'http://localhost:' + location.port + '/inner'</script>`,
  '/inner': `${SAW}<button onclick="saw('paid')">Pay</button>`,
  '/popup': `${SAW}<button onclick="saw('agreed'); window.close()">Agree</button><button onclick="saw('read')">Read</button>`,
  '/next': `${SAW}<script>saw('next')</script><h1>Next page</h1>`,
  '/moved': (_, response) => response.writeHead(302, { location: '/last' }).end(),
  '/last': `${SAW}<p id="total" onclick="saw('the check reached the page')">Total: 007</p>
    <button onclick="window.scrollTo(0, 50)">Jump</button><div style="height: 3000px"></div>
    <script>onscroll = () => scrollY === 350 && saw('scrolled')</script>`,
  '/login': `${SAW}<form action="/next"><label>User <input name="u"></label>
    <label>Key <input type="password" name="GITHUB_TOKEN" oninput="this.setAttribute('value', this.value); echo.textContent = this.value"></label>
    <button type="button" onclick="const f = this.form.GITHUB_TOKEN; f.type = f.type === 'text' ? 'password' : 'text'">Show</button>
    <p id="echo">None</p><button id="enter">Sign in</button></form>`,
  '/forger': `${SAW}<input id="field"><input type="checkbox" id="box"><button id="other">Other</button>
    <p id="around" style="text-align: center"><button>Delete</button></p>
    <div tabindex="0" role="menu" aria-label="Create" style="width: 30px"><svg width="30" height="30"></svg></div>
    <button onclick="forge()">{{x}} \${SECRET:HOME}</button><div style="height: 3000px"></div>
    <script>function forge() {
      saw(Object.getOwnPropertyNames(window).filter((name) => /passk|shotOf/i.test(name)).join() || 'no binding');
      other.click(); box.click(); field.focus(); document.execCommand('insertText', false, 'forged');
      for (const type of ['pointerdown', 'pointerup']) other.dispatchEvent(new PointerEvent(type, { bubbles: true }));
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      scrollTo(0, 9); location.href = '/next';
    }</script>`,
};
