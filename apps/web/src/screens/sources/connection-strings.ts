import type { Strings } from "../../language/language.tsx";

export const driverNames = {
  postgresql: { zh: "PostgreSQL", en: "PostgreSQL" },
  mysql: { zh: "MySQL", en: "MySQL" },
  sqlite: { zh: "SQLite", en: "SQLite" },
  http: { zh: "HTTP 接口（JSON）", en: "HTTP (JSON)" },
  folder: { zh: "文件夹", en: "Folder" },
} satisfies Strings;

export const authNames = {
  none: { zh: "无", en: "None" },
  bearer: { zh: "Bearer 令牌", en: "Bearer token" },
  basic: { zh: "账号和密码", en: "User and password" },
  header: { zh: "请求头中的密钥", en: "Key in a header" },
} satisfies Strings;

export const pagingNames = {
  none: { zh: "不分页", en: "None" },
  link: { zh: "按下一页的地址", en: "By a link to the next page" },
  number: { zh: "按页码", en: "By page number" },
} satisfies Strings;

/** By the names of the form's fields. */
export const labels = {
  name: { zh: "名称", en: "Name" },
  driver: { zh: "类型", en: "Kind" },
  host: { zh: "主机", en: "Host" },
  port: { zh: "端口", en: "Port" },
  database: { zh: "数据库", en: "Database" },
  user: { zh: "账号", en: "User" },
  secret: { zh: "密码或令牌", en: "Password or token" },
  tls: { zh: "加密连接，并验证证书", en: "Encrypt, and check the certificate" },
  path: { zh: "服务器上的完整路径", en: "Full path on the server" },
  address: { zh: "地址", en: "Address" },
  auth: { zh: "认证方式", en: "Signing in" },
  header: { zh: "请求头名称", en: "Header name" },
  recordsAt: { zh: "记录列表所在的字段", en: "Field that lists the records" },
  paging: { zh: "分页", en: "Paging" },
  field: { zh: "下一页地址所在的字段", en: "Field with the next page's address" },
  parameter: { zh: "页码参数", en: "Page parameter" },
  views: { zh: "允许读取的视图", en: "Allowed views" },
  maxRows: { zh: "每家公司最多行数", en: "Most rows for a company" },
  seconds: { zh: "每次读取最多秒数", en: "Most seconds for a reading" },
} satisfies Strings;

export const strings = {
  adminsOnly: { zh: "只有管理员可以配置连接", en: "Only an administrator sets up connections" },
  add: { zh: "新建连接", en: "New connection" },
  none: { zh: "还没有连接", en: "There are no connections yet" },
  how: {
    zh: "连接数据库、HTTP 接口或文件夹，并列出允许读取的视图。规则负责人把视图对应到科目后，项目成员即可导入。",
    en: "Connect a database, an HTTP service or a folder, and list the views that may be read. Once a rule owner has mapped a view, projects can import from it.",
  },
  where: { zh: "位置", en: "Where" },
  changed: { zh: "修改时间", en: "Changed" },
  needsSecret: { zh: "需重新输入密码", en: "Needs its password again" },
  nameHow: {
    zh: "规则负责人按名称选用，此后不能更改。",
    en: "Rule owners choose it by this. It cannot change.",
  },
  secretKept: {
    zh: "留空则沿用已保存的。更改地址或账号后须重新输入。",
    en: "Leave it blank to keep the saved one. After a change of address or user, type it again.",
  },
  secretHow: { zh: "加密保存，此后不再显示。", en: "It is stored encrypted, and never shown again." },
  unencrypted: {
    zh: "连接未加密：同一网络中的他人可能截获密码和数据。",
    en: "Without encryption, others on the network could capture the password and the data.",
  },
  addressHow: {
    zh: "地址中不得含有账号、密码或 ? 之后的参数。",
    en: "With no user, password or ? parameters in it.",
  },
  recordsAtHow: {
    zh: "如 data.items。若返回的就是列表，请留空。",
    en: "Such as data.items. Blank if the answer is the list.",
  },
  sqlViews: {
    zh: "每行一个视图或表名。项目成员可以读取其中任何一家公司的记录。",
    en: "One view or table on each line. Project members can read any company's records in them.",
  },
  httpViews: {
    zh: "每行一个路径，相对于上面的地址。项目成员可以读取其中任何一家公司的记录。",
    en: "One path under the address on each line. Project members can read any company's records in them.",
  },
  folderViews: {
    zh: "每行一个 CSV、Excel 文件或子文件夹。项目成员可以读取其中任何一家公司的记录。",
    en: "One CSV file, workbook or subfolder on each line. Project members can read any company's records in them.",
  },
  test: { zh: "测试", en: "Test" },
  results: { zh: "测试结果", en: "Test results" },
  readable: { zh: "可读取", en: "Readable" },
  unreadable: { zh: "失败", en: "Failed" },
  remove: { zh: "删除", en: "Remove" },
  removeNamed: (name: string) => ({ zh: `删除连接 ${name}`, en: `Remove ${name}` }),
  removeHow: {
    zh: "已导入的记录会保留，但不再更新；用到它的检查将标为部分完成。",
    en: "What was imported stays, and is no longer refreshed. Checks that use it will be marked partial.",
  },
} satisfies Strings;
