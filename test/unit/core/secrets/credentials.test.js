import { expect, test } from 'vitest';
import { credentialsOfVariable, isHarmless } from '../../../../src/core/secrets/credentials.ts';

const pairsOf = (lines) =>
  lines
    .trim()
    .split(/\n\s*/)
    .map((line) => line.split(/=(.*)/, 2));
const maskedEverywhere = (name, value) =>
  credentialsOfVariable(name, value).flatMap((found) => (found.after ? [] : [found.value]));

const NAMES =
  `AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN GITLAB_PAT ERRORS_DSN GCP_CREDENTIALS PGPASSWORD MYSQL_PWD SMTP_PASS
  ACME_APIKEY ACME_API_KEY_2 SECRET_KEY_BASE API_KEY_STAGING TEAMS_WEBHOOK_URL STORAGE_CONNECTION_STRING apiKey dbPassword
  npm_config__authToken SSH_PASSPHRASE REDIS_AUTH NGROK_AUTHTOKEN SESSION_COOKIE ADMIN_PW github-token`.split(
    /\s+/,
  );

test.each(NAMES)('%s holds a credential', (name) => {
  for (const value of [
    'hunter2',
    'Xq7!pw',
    'correct-horse-battery',
    '/k3Jd9/PqLmZ0aB7xYw2+Rt5',
    '/k3Jd9/PqLmZ0aB7xYw2eRt5',
  ])
    expect(maskedEverywhere(name, value)).toEqual([value]);
});

test.each(
  pairsOf(`
    DATABASE_URL=postgres://app:Zq9-pw@db.test:5432/shop
    CACHE=redis://:Zq9-pw@localhost
    HTTPS_PROXY=http://me:Zq9%2Dpw@proxy.test:3128
    MONGO=mongodb://app:Zq9-pw@a.test:1,b.test:2/shop?appName=x@y
    GO_DB=app:Zq9-pw@tcp(db.test:3306)/shop
    JDBC=jdbc:postgresql://db.test/shop?user=app&password=Zq9-pw&ssl=true
    ConnectionStrings__Shop=Server=db.test;User Id=app;Password=Zq9-pw;Encrypt=true
    ODBC=Driver={SQL};Uid=app;Pwd={Zq9-pw}
    LIBPQ=host=db.test password='Zq9-pw' dbname=shop
    BLOBS=AccountName=shop;AccountKey=Zq9-pw;EndpointSuffix=core.test
    JAVA_OPTS=-Xmx1g -Ddb.password=Zq9-pw
    OTEL_EXPORTER_OTLP_HEADERS=team=a,Authorization=Bearer Zq9-pw,region=b
    AUTH_HEADER=Bearer Zq9-pw
    SETTINGS={"db":{"host":"db.test","password":"Zq9-pw"}}`),
)('the password inside %s is found, and nothing else', (name, value) => {
  expect([...new Set(maskedEverywhere(name, value).map(decodeURIComponent))]).toEqual(['Zq9-pw']);
});

test.each([
  { name: 'DB', value: 'postgres://app:a/b@c9@db.test/shop', secret: 'a/b@c9' },
  { name: 'DB', value: 'Server=db.test;Password=a#b&c,9?;', secret: 'a#b&c,9?' },
  { name: 'REMOTE', value: 'https://a1b2c3d4e5f6a7b8c9@git.test/shop.git', secret: 'a1b2c3d4e5f6a7b8c9' },
  {
    name: 'CHAT_WEBHOOK_URL',
    value: 'https://hooks.test/services/T0/B0/abc',
    secret: 'https://hooks.test/services/T0/B0/abc',
  },
  { name: 'STRIPE_KEY', value: 'sk_test_abcdef', secret: 'sk_test_abcdef' },
  { name: 'AWS_ACCESS_KEY_ID', value: 'AKIA0123456789ABCDEF', secret: 'AKIA0123456789ABCDEF' },
])('$name=$value gives away $secret', ({ name, value, secret }) => {
  expect(maskedEverywhere(name, value)).toEqual([secret]);
});

test.each(
  pairsOf(String.raw`
    PWD=/home/runner/work/shop/shop
    OLDPWD=/home/runner/work
    SSH_AUTH_SOCK=/tmp/ssh-XXXXabc123/agent.4242
    XAUTHORITY=/run/user/1000/gdm/Xauthority
    GIT_ASKPASS=/usr/lib/git/askpass.sh
    GIT_AUTHOR_NAME=Continuous Integration
    GITHUB_PATH=/home/runner/work/_temp/_runner_file_commands/add_path_0b7c1f6e-1111-4222-8333-444455556666
    ACTIONS_ID_TOKEN_REQUEST_URL=https://pipelines.test/abc/idtoken?api-version=2.0
    INPUT_COMMENT-KEY=nightly-large-model
    INPUT_SKIP-MISSING-SECRETS=false
    PGUSER=postgres
    PGPASSWORD=root
    POSTGRES_PASSWORD=postgres
    MYSQL_ROOT_PASSWORD=123456
    ADMIN_PASSWORD=Password
    OPENAI_API_KEY=not-needed
    DATABASE_URL=postgres://postgres:postgres@localhost:5432/shop
    SHOP_DSN=postgres://localhost:5432/shop_development
    APP_URL=http://localhost:3000/users/sam@example.com
    GOOGLE_APPLICATION_CREDENTIALS=/home/runner/work/shop/gha-creds-0123456789abcdef.json
    SIGNING_KEY=C:\Users\runneradmin\keys\signing
    TLS_KEY=certificates/server.key
    PASSWORD_STORE_DIR=~/.password-store
    TOKENIZERS_PARALLELISM=false
    MAX_TOKENS=100000
    TOKEN_ENCODING=cl100k_base
    MIN_PASS_RATE=0.95
    PASSK_BROWSER=chromium-headless-shell
    TOX_TESTENV_PASSENV=HTTP_PROXY HTTPS_PROXY
    COREPACK_INTEGRITY_KEYS=0
    KEYBOARD_LAYOUT=english-international
    MONKEY=spider-monkey-115
    AUTH_STRATEGY=client_credentials
    AUTH0_DOMAIN=shop-staging.eu.auth.test
    NEXTAUTH_URL=http://localhost:3000
    OAUTH_TOKEN_URL=https://login.test/oauth2/v2.0/token
    WEBHOOK_URL=http://localhost:3000/webhooks/payments
    COOKIE_DOMAIN=shop.example.com
    API_KEY_HEADER=X-Shop-Api-Key
    KEY_VAULT_NAME=shop-staging-vault2
    SECRET_NAME=prod/shop/database-v2
    PARTITION_KEY=customer_number
    ORDER_KEY=A-1001
    CACHE_KEY=linux-node-20-modules
    LS_COLORS=rs=0:di=01;34:*.key=01;35:*.pem=01;35`),
)('%s=%s is a setting', (name, value) => {
  expect(maskedEverywhere(name, value)).toEqual([]);
});

test('only a switch or a small number under a harmless name may be published', () => {
  const harmless = pairsOf('PORT=8080\nBROKEN=true\nMAX_TOKENS=500\ntemperature=-0.5\nPASS_RATE=0.9');
  const others = pairsOf('MODEL=small\nPIN=1234\napiKey=1234\nDB_PASS=true\nn=4111111111111111\nn=1e5x');
  expect([...harmless, ...others].filter(([name, value]) => isHarmless(name, value))).toEqual(harmless);
});
