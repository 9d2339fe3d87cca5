# The components that each task expects. Review and edit them before a run.
# use: the documented choices; an empty list skips the task. accept: others that serve.
version: 1
systems:
  Tarn:
    account-areas:
      side-nav: {use: [SideNav]}
      page-header or heading: {use: [Heading, Masthead]}
      counter-badge or badge: {use: [Badge]}
    arcade-scores:
      table or data-grid or list: {use: [List, Table]}
      avatar or persona: {use: [Avatar]}
      badge or tag: {use: [Badge, Chip]}
    archive-browser:
      breadcrumb: {use: [Trail]}
      list or table or data-grid: {use: [List, Table]}
      dropdown-menu or overflow-menu: {use: [Menu]}
    basket-checkout:
      radio-group or choice-card: {use: [OneOf]}
      text-input: {use: [Input]}
      card or surface: {use: [Card]}
      alert or banner or form-field: {use: [Field, Notice], accept: [Alert]}
      button: {use: [Button]}
    book-a-ferry:
      combobox: {use: [Lookup]}
      date-picker or date-field or text-input: {use: [DateInput, Input]}
      number-input or text-input or select: {use: [Input, Select]}
      checkbox: {use: [Checkbox]}
      button: {use: [Button]}
    candy-waitlist:
      text-input: {use: [Input]}
      checkbox: {use: [Checkbox]}
      button: {use: [Button]}
    course-shelf:
      card or surface: {use: [Card]}
      grid or flex or stack: {use: [Column, Row, Tiles]}
      progress-bar or progress-circle or meter: {use: [Meter, Progress]}
      button: {use: [Button]}
    create-account:
      text-input: {use: [Input]}
      form-field: {use: [Field]}
      checkbox: {use: [Checkbox]}
      button: {use: [Button]}
    crew-directory:
      avatar or persona: {use: [Avatar]}
      badge or tag or status-indicator: {use: [Badge, Chip]}
      search-input or text-input: {use: [Input]}
    delete-workspace:
      alert-dialog or dialog: {use: [Dialog], accept: [Modal]}
      text-input: {use: [Input]}
      button: {use: [Button]}
      toast or alert or banner: {use: [Notice, Toast], accept: [Alert]}
    expense-claim:
      file-upload or dropzone: {use: [FileDrop]}
      text-input or number-input or currency-input: {use: [Input]}
      select or native-select or combobox: {use: [Lookup, Select]}
      button: {use: [Button]}
    festival-splash:
      heading: {use: [Heading]}
      button: {use: [Button]}
      card or surface: {use: [Card]}
    first-client:
      empty-state: {use: [Vacancy]}
      button: {use: [Button]}
      dialog: {use: [Dialog], accept: [Modal]}
      text-input: {use: [Input]}
    fitness-goals:
      progress-bar or meter or progress-circle: {use: [Meter, Progress]}
      card or surface or stat: {use: [Card, Readout]}
      badge or tag: {use: [Badge, Chip]}
    garden-reminders:
      switch: {use: [Switch]}
      radio-group or choice-card or segmented-control: {use: [OneOf, Segments]}
      select or native-select or combobox: {use: [Lookup, Select]}
    gazette-front:
      heading: {use: [Heading]}
      text or prose: {use: [Text]}
      link: {use: [Link]}
    heating-comfort:
      slider: {use: [Slider]}
      switch: {use: [Switch]}
      segmented-control or radio-group: {use: [OneOf, Segments]}
      button: {use: [Button]}
    help-centre:
      search-input or text-input: {use: [Input]}
      accordion or collapsible: {use: [Fold]}
      link: {use: [Link]}
      heading: {use: [Heading]}
    integration-market:
      card or surface: {use: [Card]}
      switch: {use: [Switch]}
      search-input or text-input: {use: [Input]}
      alert-dialog or dialog: {use: [Dialog], accept: [Modal]}
      badge or tag: {use: [Badge, Chip]}
    invoice-ledger:
      table or data-grid: {use: [Table]}
      badge or status-indicator or tag: {use: [Badge, Chip]}
      pagination: {use: [Pager]}
    job-posting:
      page-header or heading: {use: [Heading, Masthead]}
      badge or tag: {use: [Badge, Chip]}
      button: {use: [Button]}
      card or surface: {use: [Card]}
    library-results:
      search-input or text-input: {use: [Input]}
      pagination: {use: [Pager]}
      link: {use: [Link]}
      empty-state: {use: [Vacancy]}
    manual-reader:
      side-nav or table-of-contents: {use: [SideNav]}
      breadcrumb: {use: [Trail]}
      icon-button: {use: [IconButton]}
      tooltip: {use: [Hint]}
    moving-checklist:
      checkbox: {use: [Checkbox]}
      progress-bar or meter or progress-circle: {use: [Meter, Progress]}
      tabs or segmented-control: {use: [Segments, Tabs]}
      text-input: {use: [Input]}
      button: {use: [Button]}
    museum-visit:
      heading: {use: [Heading]}
      text or prose: {use: [Text]}
      alert or banner: {use: [Notice], accept: [Alert]}
      link: {use: [Link]}
    order-desk:
      table or data-grid: {use: [Table]}
      search-input or text-input: {use: [Input]}
      select or native-select or segmented-control or tabs: {use: [Segments, Select, Tabs]}
      drawer or dialog: {use: [Dialog, Sheet], accept: [Modal]}
      badge or status-indicator: {use: [Badge]}
    parcel-journey:
      timeline: {use: [Chronicle]}
      badge or status-indicator or tag: {use: [Badge, Chip]}
      card or surface: {use: [Card]}
    partner-portal:
      card or surface or stat: {use: [Card, Readout]}
      table or data-grid: {use: [Table]}
      badge or status-indicator: {use: [Badge]}
      button: {use: [Button]}
    permit-application:
      stepper: {use: [Steps]}
      button: {use: [Button]}
      text-input: {use: [Input]}
      radio-group or choice-card: {use: [OneOf]}
    photo-import:
      progress-bar or progress-circle: {use: [Progress]}
      spinner: {use: [Spinner]}
      alert or banner: {use: [Notice], accept: [Alert]}
      button: {use: [Button]}
    pick-a-plan:
      card or choice-card: {use: [Card]}
      segmented-control or switch: {use: [Segments, Switch]}
      badge or tag or ribbon: {use: [Badge, Chip]}
      button: {use: [Button]}
    project-sections:
      tabs: {use: [Tabs]}
      breadcrumb: {use: [Trail]}
      page-header or heading: {use: [Heading, Masthead]}
    recipe-reader:
      heading: {use: [Heading]}
      text or prose: {use: [Text]}
      badge or tag: {use: [Badge, Chip]}
      divider: {use: [Rule]}
    release-notes:
      heading: {use: [Heading]}
      badge or tag: {use: [Badge, Chip]}
      collapsible or accordion: {use: [Fold]}
      link: {use: [Link]}
    report-a-fault:
      select or native-select or combobox: {use: [Lookup, Select]}
      textarea: {use: [Textarea]}
      radio-group or choice-card or segmented-control: {use: [OneOf, Segments]}
      form-field: {use: [Field]}
      button: {use: [Button]}
    savings-welcome:
      navbar: {use: [TopBar]}
      dropdown-menu: {use: [Menu]}
      avatar or persona: {use: [Avatar]}
    service-health:
      alert or banner: {use: [Notice], accept: [Alert]}
      badge or status-indicator: {use: [Badge]}
      timeline: {use: [Chronicle]}
    shop-pulse:
      stat or card: {use: [Card, Readout]}
      segmented-control or tabs: {use: [Segments, Tabs]}
      table or data-grid: {use: [Table]}
    slow-inbox:
      skeleton: {use: [Ghost]}
      alert or banner: {use: [Notice], accept: [Alert]}
      button: {use: [Button]}
      empty-state: {use: [Vacancy]}
    storage-usage:
      meter or progress-bar: {use: [Meter, Progress]}
      alert or banner: {use: [Notice], accept: [Alert]}
      button: {use: [Button]}
    streak-party:
      dialog: {use: [Dialog], accept: [Modal]}
      button: {use: [Button]}
      progress-bar or meter or progress-circle: {use: [Meter, Progress]}
    streaming-genres:
      tabs or segmented-control: {use: [Segments, Tabs]}
      card or surface: {use: [Card]}
      search-input or text-input: {use: [Input]}
    studio-home:
      navbar or app-shell: {use: [Page, TopBar]}
      side-nav: {use: [SideNav]}
      card or surface: {use: [Card]}
      button: {use: [Button]}
    support-thread:
      timeline or list or comment or chat-thread: {use: [Chronicle, List]}
      avatar or persona: {use: [Avatar]}
      textarea: {use: [Textarea]}
      select or native-select or dropdown-menu: {use: [Menu, Select]}
      button: {use: [Button]}
    tax-explainers:
      popover or toggletip or hover-card: {use: [Flyout]}
      tooltip: {use: [Hint]}
      icon-button: {use: [IconButton]}
      alert or banner: {use: [Notice], accept: [Alert]}
    team-access:
      table or data-grid or list: {use: [List, Table]}
      avatar or persona: {use: [Avatar]}
      dropdown-menu or overflow-menu: {use: [Menu]}
      dialog: {use: [Dialog], accept: [Modal]}
      text-input: {use: [Input]}
    topic-interests:
      tag: {use: [Chip]}
      text-input: {use: [Input]}
      textarea: {use: [Textarea]}
      button: {use: [Button]}
    undo-archive:
      toast: {use: [Toast]}
      list or table or data-grid: {use: [List, Table]}
      button or icon-button: {use: [Button, IconButton]}
